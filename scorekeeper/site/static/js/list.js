// All the scripts of a list's page, which gets them joined into one file.
import "./page.js";
import "./keeping.js";
import "./list-page.js";
import "./sheet-chart.js";
