package dev.sparkmaven.testing;

import com.sun.jdi.ClassType;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.StepRequest;
import java.util.List;

/** A thread that an event has stopped at a place in the code. */
public record JdiStop(LocatableEvent event, EventSet events) {

    public ThreadReference thread() {
        return event.thread();
    }

    public String threadName() {
        return thread().name();
    }

    public int line() {
        return event.location().lineNumber();
    }

    public ClassType type() {
        return (ClassType) event.location().declaringType();
    }

    public StackFrame frame() throws Exception {
        return thread().frame(0);
    }

    public Value local(String name) throws Exception {
        StackFrame frame = frame();
        return frame.getValue(frame.visibleVariableByName(name));
    }

    /** A string's characters, or a primitive as Java prints it. */
    public String localText(String name) throws Exception {
        return text(local(name));
    }

    /** Calls the object's only method with that name and number of parameters, in this thread alone. */
    public Value call(ObjectReference object, String name, Value... arguments) throws Exception {
        Method method = object.referenceType().methodsByName(name).stream()
                .filter(candidate -> candidate.argumentTypeNames().size() == arguments.length)
                .findFirst()
                .orElseThrow();
        return object.invokeMethod(thread(), method, List.of(arguments), ObjectReference.INVOKE_SINGLE_THREADED);
    }

    /** Asks for a step over the line and resumes. The step's end is the next stop. */
    public void stepOver() {
        EventRequestManager requests = event.virtualMachine().eventRequestManager();
        StepRequest step = requests.createStepRequest(thread(), StepRequest.STEP_LINE, StepRequest.STEP_OVER);
        step.setSuspendPolicy(events.suspendPolicy());
        step.addCountFilter(1);
        step.enable();
        resume();
    }

    public void resume() {
        events.resume();
    }

    public static String text(Value value) {
        return value instanceof StringReference string ? string.value() : String.valueOf(value);
    }
}
