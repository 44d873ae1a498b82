/** The one space of ids that a debugger sees over all members, and the translation from and to each member's own. */
@NullMarked
package dev.sparkmaven.debug.relay.ids;

import org.jspecify.annotations.NullMarked;
