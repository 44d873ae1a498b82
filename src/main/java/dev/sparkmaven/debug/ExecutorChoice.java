package dev.sparkmaven.debug;

import dev.sparkmaven.debug.relay.MemberName;
import dev.sparkmaven.debug.relay.RelayOptions;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import java.util.List;
import java.util.Set;

/**
 * Which executors the debugger gets.
 *
 * @param ids the only ones to take, or none for any
 */
public record ExecutorChoice(Set<String> ids, int atMost) implements RelayOptions.Admission {

    public static final ExecutorChoice DEFAULT = new ExecutorChoice(Set.of(), 50);

    public static ExecutorChoice parse(String text) {
        if (text.equalsIgnoreCase("all")) {
            return new ExecutorChoice(Set.of(), Integer.MAX_VALUE);
        }
        List<String> ids = Settings.splitList(text);
        if (ids.isEmpty() || !ids.stream().allMatch(id -> id.matches("\\d{1,9}"))) {
            throw new SetupException("'" + text + "' names no executors. Write all, or ids such as 1,3.");
        }
        return new ExecutorChoice(Set.copyOf(ids), Integer.MAX_VALUE);
    }

    @Override
    public boolean admits(MemberName candidate, int executorsAlive) {
        return candidate.executorId() == null
                || (executorsAlive < atMost && (ids.isEmpty() || ids.contains(candidate.executorId())));
    }
}
