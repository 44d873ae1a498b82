/** What each cluster manager needs of a job, and what it knows of it: id, state, logs, kill. */
@NullMarked
package dev.sparkmaven.cluster;

import org.jspecify.annotations.NullMarked;
