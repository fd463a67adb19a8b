import { keepEarlyKeys, showInDraft } from "../../core/early-keys";

keepEarlyKeys(showInDraft);
