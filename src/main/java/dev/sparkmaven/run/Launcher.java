package dev.sparkmaven.run;

import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.job.Job;
import java.io.IOException;

/** Starts a client-mode driver. */
@FunctionalInterface
interface Launcher {

    Launcher COLD = (prepared, job, output) ->
            prepared.site().host().start(prepared.submitter().command(job), output);

    Running start(Prepared prepared, Job job, Lines output) throws IOException, InterruptedException;
}
