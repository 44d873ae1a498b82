package dev.sparkmaven.companion.probe;

/** What a cluster manager knows of a job. */
interface Manager {

    /** Checks that the manager answers, and reports this host's address on the way to it. */
    void reportRoute() throws Exception;

    Status status(String id) throws Exception;

    /** Asks for the job's end unless it has come, and tells where the job stands. May be repeated. */
    Status kill(String id) throws Exception;

    /** Reports what the driver of the last status has printed since the last call. */
    void copyLogs(boolean last) throws Exception;
}
