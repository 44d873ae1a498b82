package dev.sparkmaven.report.failure;

import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Explains the log lines of a job that is stuck, the first time that each shows. */
public final class LiveAdvice implements EventReader {

    private final List<Rule> unsaid = new ArrayList<>(Rules.WHILE_RUNNING);
    private final JobCode code;
    private final Consumer<String> say;

    public LiveAdvice(JobCode code, Consumer<String> say) {
        this.code = code;
        this.say = say;
    }

    @Override
    public void read(Event event) {
        // Few lines have either word, and a job may print millions.
        if (event instanceof Event.Output output
                && (output.text().contains("Initial job") || output.text().contains("Retrying"))) {
            for (Rule rule : List.copyOf(unsaid)) {
                rule.applyTo(output.text(), code).ifPresent(advice -> {
                    unsaid.remove(rule);
                    say.accept(advice);
                });
            }
        }
    }
}
