/** The relay that a job's JVMs dial, and that shows them to a debugger as one JVM. */
@NullMarked
package dev.sparkmaven.debug.relay;

import org.jspecify.annotations.NullMarked;
