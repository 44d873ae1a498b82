package dev.sparkmaven.debug.relay;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.relay.member.Identity;
import dev.sparkmaven.debug.relay.member.Link;
import dev.sparkmaven.debug.relay.member.Member;
import dev.sparkmaven.debug.relay.net.Connection;
import dev.sparkmaven.debug.relay.net.EventLoop;
import dev.sparkmaven.debug.relay.net.Limits;
import dev.sparkmaven.debug.relay.net.Promise;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which of the connections to the member port become members, and knows those that are. */
final class Membership {
    private final EventLoop loop;
    private final RelayOptions options;
    private final RelayListener listener;
    private final Map<Member, MemberName> members = new LinkedHashMap<>();
    private final Set<String> builds = new LinkedHashSet<>();

    /** Is told of changes when they have happened. */
    interface Observer {
        void joined(Member member);

        void left(Member member);
    }

    Membership(EventLoop loop, RelayOptions options, RelayListener listener) {
        this.loop = loop;
        this.options = options;
        this.listener = listener;
    }

    List<Member> members() {
        return List.copyOf(members.keySet());
    }

    /** Questions whoever has dialled. A JVM whose connection is closed after its start runs on undebugged. */
    Promise<Identity> vet(Connection connection, Observer observer) {
        Link link = new Link(loop, connection);
        Promise<Identity> identified = Identity.read(link, RelayOptions.TOKEN_PROPERTY);
        connection.closed().whenSettled(() -> identified.fail(new JdwpException(ErrorCode.VM_DEAD)));
        loop.unlessSettled(identified, Limits.IDENTIFICATION, connection::close);
        identified.when(identity -> consider(connection, link, identity, observer), failure -> connection.close());
        return identified;
    }

    private void consider(Connection connection, Link link, Identity identity, Observer observer) {
        if (!hasToken(identity)) {
            connection.close();
            return;
        }
        MemberName name = SparkRole.of(identity.commandLine());
        if (!admits(name)) {
            connection.close();
            listener.declined(name);
            return;
        }
        connection.trust();
        Member member = new Member(link, name.label(), identity);
        members.put(member, name);
        listener.joined(name);
        warnOfMixedBuilds(member);
        observer.joined(member);
        connection.closed().whenSettled(() -> {
            members.remove(member);
            observer.left(member);
            listener.left(name);
        });
    }

    private boolean hasToken(Identity identity) {
        return MessageDigest.isEqual(
                identity.property(RelayOptions.TOKEN_PROPERTY).getBytes(StandardCharsets.UTF_8),
                options.token().getBytes(StandardCharsets.UTF_8));
    }

    private boolean admits(MemberName name) {
        if (options.oneJvm() && !members.isEmpty()) {
            return false;
        }
        long executors = members.values().stream()
                .filter(other -> other.executorId() != null)
                .count();
        return options.admission().admits(name, (int) executors);
    }

    private void warnOfMixedBuilds(Member member) {
        if (builds.add(member.identity().build()) && builds.size() > 1 && !options.oneJvm()) {
            listener.warning("The job's JVMs run different JDKs: " + String.join(", ", builds) + " (" + member.label()
                    + "). Breakpoints and steps work, but the debugger may refuse some expressions."
                    + " Use one JDK everywhere to avoid that.");
        }
    }
}
