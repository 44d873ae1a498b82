/** The immutable job, its validation, and the function from a job to spark-submit's arguments. No I/O. */
@NullMarked
package dev.sparkmaven.job;

import org.jspecify.annotations.NullMarked;
