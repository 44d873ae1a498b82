/** Puts a job's JVMs under a debugger: the JDWP flags, the timeouts, and the relay's part in a run. */
@NullMarked
package dev.sparkmaven.debug;

import org.jspecify.annotations.NullMarked;
