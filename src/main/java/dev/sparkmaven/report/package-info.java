/** The readers of a run's events: the console, the log file, the diagnosis and the web page. */
@NullMarked
package dev.sparkmaven.report;

import org.jspecify.annotations.NullMarked;
