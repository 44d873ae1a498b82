/** One thread that serves every socket of a relay without ever blocking, so that no peer can stall another. */
@NullMarked
package dev.sparkmaven.debug.relay.net;

import org.jspecify.annotations.NullMarked;
