import { loadScript } from "../../core/load-later";
import { linkCode, refuseLink, start } from "./play";
import { text } from "./texts";
import { offered } from "./words";

if (linkCode === undefined) start();
else if (offered.playsLinks) loadScript("lists/main");
else refuseLink(text.noLists);
