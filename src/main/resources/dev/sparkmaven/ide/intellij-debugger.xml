<component name="ProjectRunConfigurationManager">
  <configuration default="false" name="{{name}}: debugger" type="Remote">
    <module name="{{module}}" />
    <option name="USE_SOCKET_TRANSPORT" value="true" />
    <option name="SERVER_MODE" value="{{listens}}" />
    <option name="HOST" value="{{host}}" />
    <option name="PORT" value="{{port}}" />
    <option name="AUTO_RESTART" value="{{listens}}" />
    <method v="2" />
  </configuration>
</component>
