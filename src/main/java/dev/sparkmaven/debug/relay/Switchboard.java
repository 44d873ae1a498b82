package dev.sparkmaven.debug.relay;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.relay.member.Member;
import dev.sparkmaven.debug.relay.merged.JdkProfile;
import dev.sparkmaven.debug.relay.merged.MergedSession;
import dev.sparkmaven.debug.relay.net.Connection;
import dev.sparkmaven.debug.relay.session.Debugger;
import dev.sparkmaven.debug.relay.session.DirectSession;
import dev.sparkmaven.debug.relay.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Connects the members with one debugger at a time, and decides who waits for whom. */
final class Switchboard implements Membership.Observer {
    private final RelayOptions options;
    private final RelayListener listener;
    private final Membership membership;
    private final JdkProfile profile = new JdkProfile();
    private Runnable invitation = () -> {};
    private @Nullable Connection debugger;
    private @Nullable Session session;
    private boolean invited;
    private boolean everAttached;
    private boolean exiting;

    Switchboard(RelayOptions options, RelayListener listener, Membership membership) {
        this.options = options;
        this.listener = listener;
        this.membership = membership;
    }

    /** Sets what is done each time a debugger becomes welcome. */
    void inviteWith(Runnable newInvitation) {
        invitation = newInvitation;
    }

    /** Takes a debugger that has sent its handshake. The answer waits until there is a JVM to show. */
    void offer(Connection connection) {
        if (debugger != null || exiting) {
            connection.close();
            return;
        }
        debugger = connection;
        connection.closed().whenSettled(this::debuggerLeft);
        proceed();
    }

    @Override
    public void joined(Member member) {
        profile.include(member.identity());
        if (exiting) {
            return;
        }
        if (session != null) {
            session.join(member);
            return;
        }
        if (everAttached || !options.suspend()) {
            member.start();
        }
        proceed();
    }

    @Override
    public void left(Member member) {
        if (session != null) {
            session.leave(member);
        }
    }

    /** The relay is closing. */
    void sayGoodbye() {
        if (session != null) {
            session.reportDeath();
        }
    }

    private void proceed() {
        boolean somethingToShow = options.oneJvm() ? !membership.members().isEmpty() : profile.isKnown();
        if (!somethingToShow) {
            return;
        }
        if (!invited) {
            invited = true;
            invitation.run();
        }
        if (debugger != null) {
            attach(debugger);
        }
    }

    private void attach(Connection connection) {
        connection.greet();
        connection.trust();
        Debugger peer = new Debugger(connection);
        List<Member> members = membership.members();
        Session started = options.oneJvm()
                ? new DirectSession(peer, members.get(0))
                : new MergedSession(peer, members, profile, listener::warning);
        session = started;
        everAttached = true;
        connection.receiveWith(packet -> dispatch(packet, peer, started));
        listener.debuggerAttached();
    }

    private void dispatch(Packet packet, Debugger peer, Session current) {
        if (packet.isReply()) {
            throw JdwpException.malformed("a reply from a debugger");
        } else if (packet.code() == Command.DISPOSE.code()) {
            peer.acknowledge(packet);
            peer.disconnect();
        } else if (packet.code() == Command.EXIT.code()) {
            peer.acknowledge(packet);
            exiting = true;
            listener.exitRequested();
        } else {
            current.handle(packet);
        }
    }

    private void debuggerLeft() {
        Session ended = session;
        debugger = null;
        session = null;
        // A job that is about to be killed must not run past the place where its user stopped it.
        if (exiting) {
            return;
        }
        if (ended != null) {
            ended.end();
            invited = false;
            listener.debuggerDetached();
            proceed();
        } else if (options.dialDebugger()) {
            invited = false;
        }
    }
}
