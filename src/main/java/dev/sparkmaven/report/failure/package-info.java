/** Explains a failure from what the job printed. It never decides whether a job failed. */
@NullMarked
package dev.sparkmaven.report.failure;

import org.jspecify.annotations.NullMarked;
