<component name="ProjectRunConfigurationManager">
  <configuration default="false" name="{{name}}: start" type="MavenRunConfiguration" factoryName="Maven">
    <MavenSettings>
      <option name="myRunnerParameters">
        <MavenRunnerParameters>
          <option name="goals">
            <list>
              {{goals}}
            </list>
          </option>
          <option name="workingDirPath" value="$PROJECT_DIR$" />
        </MavenRunnerParameters>
      </option>
    </MavenSettings>
    <method v="2" />
  </configuration>
</component>
