/** Debugger configurations for IDEs. */
@NullMarked
package dev.sparkmaven.ide;

import org.jspecify.annotations.NullMarked;
