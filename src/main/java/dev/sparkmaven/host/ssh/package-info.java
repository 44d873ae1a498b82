/** A host reached through the system's OpenSSH client. */
@NullMarked
package dev.sparkmaven.host.ssh;

import org.jspecify.annotations.NullMarked;
