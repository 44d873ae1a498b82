/** One debugged JVM as the relay sees it, in that JVM's own ids. */
@NullMarked
package dev.sparkmaven.debug.relay.member;

import org.jspecify.annotations.NullMarked;
