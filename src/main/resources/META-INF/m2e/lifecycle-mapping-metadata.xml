<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps Eclipse and VS Code from running a job whenever they build the project. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>debug</goal>
          <goal>debug-driver</goal>
          <goal>debug-executor</goal>
          <goal>doctor</goal>
          <goal>help</goal>
          <goal>ide</goal>
          <goal>kill</goal>
          <goal>logs</goal>
          <goal>status</goal>
          <goal>submit</goal>
          <goal>watch</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <ignore/>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
