package dev.sparkmaven.report;

import java.io.PrintStream;
import java.util.function.Consumer;

/**
 * Where the user looks.
 *
 * @param interactive whether a line may be redrawn in place
 */
public record Terminal(
        Consumer<String> info, Consumer<String> warn, PrintStream out, PrintStream err, boolean interactive) {}
