// An address that names a game must not flash the first screen.
if (/[?&](date|mode)=/.test(location.search)) document.documentElement.dataset.screen = "play";
