package dev.sparkmaven.debug.relay.session;

import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.relay.member.Member;

/** Shows the members to one debugger. Dispose and Exit are not its business. */
public interface Session {

    /** Answers a command of the debugger, now or later. */
    void handle(Packet command);

    void join(Member member);

    /** The member's connection has closed. */
    void leave(Member member);

    /** Tells the debugger that the JVM it sees has ended. */
    void reportDeath();

    /** The debugger has gone: every member runs on as if it had never been there. */
    void end();
}
