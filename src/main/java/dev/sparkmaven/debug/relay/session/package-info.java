/** What one debugger sees, from its attach to its detach. */
@NullMarked
package dev.sparkmaven.debug.relay.session;

import org.jspecify.annotations.NullMarked;
