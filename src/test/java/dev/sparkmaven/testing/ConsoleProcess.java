package dev.sparkmaven.testing;

import java.util.List;
import java.util.regex.MatchResult;

/** A process that a test talks to line by line, so that each wait looks only at what came after the last. */
public class ConsoleProcess extends Spawned {
    private int consumed;

    public ConsoleProcess(List<String> command) {
        super(new ProcessBuilder(command));
    }

    @Override
    public MatchResult await(String regex) {
        MatchResult match = await(regex, consumed, 1);
        consumed = match.end();
        return match;
    }

    /** Sends a line and waits for the answer. */
    public MatchResult ask(String line, String regex) {
        send(line);
        return await(regex);
    }
}
