package dev.sparkmaven.report;

import java.util.function.Consumer;
import java.io.PrintStream;

/**
 * Where the user looks.
 *
 * @param interactive whether a line may be redrawn in place
 */
public record Terminal(Consumer<String> info, Consumer<String> warn, PrintStream out, PrintStream err, boolean interactive) {}
