import { one } from "../../core/ui/dom";

// The rest of the address may name a day, a challenge or a list.
location.replace(one<HTMLAnchorElement>("a").href + location.search + location.hash);
