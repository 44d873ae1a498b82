package dev.sparkmaven.debug.relay.session;

import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.relay.member.Attachment;
import dev.sparkmaven.debug.relay.member.Member;

/** Shows a single member as it is, with its own ids, names and events. */
public final class DirectSession implements Session {
    private final Debugger debugger;
    private final Attachment attachment;
    private boolean deathReported;

    public DirectSession(Debugger debugger, Member member) {
        this.debugger = debugger;
        if (member.isWaitingAtStart()) {
            debugger.reportStart(member.identity().mainThread());
        }
        this.attachment = member.attach();
        attachment.receiveEventsWith(events -> {
            deathReported |= events.include(EventKind.VM_DEATH);
            debugger.report(events);
        });
    }

    @Override
    public void handle(Packet command) {
        if (command.code() == Command.DISPOSE_OBJECTS.code()) {
            Command.DISPOSE_OBJECTS
                    .arguments()
                    .decode(command.body())
                    .column(OBJECT)
                    .forEach(attachment::dispose);
            debugger.acknowledge(command);
        } else {
            debugger.answer(command, attachment.forward(command));
        }
    }

    @Override
    public void join(Member member) {
        throw new IllegalStateException("A direct session ends with its only member");
    }

    @Override
    public void leave(Member member) {
        reportDeath();
        debugger.disconnect();
    }

    @Override
    public void reportDeath() {
        if (!deathReported) {
            deathReported = true;
            debugger.reportDeath();
        }
    }

    @Override
    public void end() {
        attachment.end();
    }
}
