/** The Java Debug Wire Protocol with 8-byte ids: packets, and one table of what they hold. */
@NullMarked
package dev.sparkmaven.debug.jdwp;

import org.jspecify.annotations.NullMarked;
