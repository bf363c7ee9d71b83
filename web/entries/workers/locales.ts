// A process's first number or date format lists all of the browser's locales, in one long call.
// Made here while the engine loads, it does not hold up the page, whose formats share the list.
new Intl.NumberFormat();
close();
