/** The session that shows many members as one JVM, and how it answers each command. */
@NullMarked
package dev.sparkmaven.debug.relay.merged;

import org.jspecify.annotations.NullMarked;
