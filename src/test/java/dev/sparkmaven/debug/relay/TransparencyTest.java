package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.ClassType;
import com.sun.jdi.Method;
import com.sun.jdi.PathSearchingVirtualMachine;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.EventRequest;
import dev.sparkmaven.debug.relay.Cluster.Mode;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One member through the relay answers as a JVM does directly, apart from ids and the labels of threads. */
class TransparencyTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    private final List<String> answers = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void theAnswersAreThoseOfADirectAttach(Mode mode) throws Exception {
        cluster.open(mode);
        DirectAttach direct = DirectAttach.start(cluster);
        Debuggee relayed = cluster.driver();

        List<String> expected = survey(direct.session(), direct.member());
        List<String> actual = survey(cluster.attach(), relayed);

        assertThat(actual.stream().map(answer -> mode == Mode.ONE_JVM ? answer : answer.replace("[driver] ", "")))
                .hasSizeGreaterThan(500)
                .containsExactlyElementsOf(expected);
    }

    private List<String> survey(JdiSession session, Debuggee member) throws Exception {
        answers.clear();
        session.breakAt(Program.TASK, Program.line("lambda"));
        session.start();
        JdiStop stop = Cluster.stop(session, member, 21);
        VirtualMachine vm = session.vm();
        note(
                vm.version(),
                vm.name(),
                vm.description(),
                vm.canRedefineClasses(),
                vm.canPopFrames(),
                vm.canGetModuleInfo());
        note(((PathSearchingVirtualMachine) vm).classPath());
        surveyThread(stop.thread());
        surveyType(stop.type());
        surveyType((ClassType) vm.classesByName("java.util.ArrayList").get(0));
        note(stop.type()
                .classLoader()
                .visibleClasses()
                .contains(vm.classesByName("java.lang.Object").get(0)));

        session.clearBreakpoints();
        var exits = session.requests().createMethodExitRequest();
        exits.addClassFilter(stop.type());
        JdiSession.enable(exits, EventRequest.SUSPEND_ALL);
        stop.resume();
        JdiStop exit = session.awaitStop();
        note(
                exit.event().location(),
                ((MethodExitEvent) exit.event()).returnValue(),
                exit.events().suspendPolicy());
        return List.copyOf(answers);
    }

    private void surveyThread(ThreadReference thread) throws Exception {
        note(
                thread.name(),
                thread.status(),
                thread.suspendCount(),
                thread.frameCount(),
                thread.threadGroup().name());
        note(thread.ownedMonitors(), thread.ownedMonitorsAndFrames(), thread.currentContendedMonitor());
        note(
                thread.threadGroup().parent().name(),
                thread.threadGroup().threads().size(),
                thread.entryCount());
        for (StackFrame frame : thread.frames()) {
            if (frame.location().lineNumber() > 0) {
                note(frame.location(), frame.location().codeIndex(), frame.thisObject() == null);
                frame.visibleVariables().forEach(local -> note(local.name(), withoutId(frame.getValue(local))));
            }
        }
    }

    private void surveyType(ClassType type) throws Exception {
        note(type.signature(), type.genericSignature(), type.modifiers(), type.sourceName(), type.isInitialized());
        note(
                type.superclass().name(),
                type.interfaces().stream().map(ReferenceType::name).toList(),
                type.module().name());
        note(
                type.majorVersion(),
                type.constantPoolCount(),
                type.classObject().reflectedType().equals(type));
        type.fields()
                .forEach(field ->
                        note(field, field.signature(), field.isStatic() ? withoutId(type.getValue(field)) : ""));
        for (Method method : type.methods()) {
            note(method, method.genericSignature(), method.modifiers(), method.isObsolete(), method.bytecodes().length);
            note(method.allLineLocations());
        }
    }

    private static String withoutId(Object value) {
        return String.valueOf(value).replaceAll("id=\\d+|\\$\\$Lambda.*", "");
    }

    private void note(Object... values) {
        Stream.of(values).map(String::valueOf).forEach(answers::add);
    }
}
