// On loopback the pages have a path of their own. This browser may have been there before.
const home = localStorage.getItem("home");
if (home && home !== "/" && !location.pathname.startsWith(home) && !location.search) {
  location.replace(home + location.pathname.slice(1));
}
