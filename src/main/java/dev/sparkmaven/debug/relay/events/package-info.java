/** Event requests that reach every member, the events that come back, and what those suspend. */
@NullMarked
package dev.sparkmaven.debug.relay.events;

import org.jspecify.annotations.NullMarked;
