/** Joins the other packages for one run, and cleans up after it. */
@NullMarked
package dev.sparkmaven.run;

import org.jspecify.annotations.NullMarked;
