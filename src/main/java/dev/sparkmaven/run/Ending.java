package dev.sparkmaven.run;

import dev.sparkmaven.job.Outcome;

/**
 * How a job ended, before the diagnosis.
 *
 * @param diagnostics what its cluster manager says of it; may be empty
 */
record Ending(Outcome outcome, String diagnostics) {

    Ending(Outcome outcome) {
        this(outcome, "");
    }
}
