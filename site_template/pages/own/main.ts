import { startFrame } from "../../core/frame";

startFrame();
