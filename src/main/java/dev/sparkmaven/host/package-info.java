/** Where spark-submit runs. A host stages files, starts commands and opens tunnels. */
@NullMarked
package dev.sparkmaven.host;

import org.jspecify.annotations.NullMarked;
