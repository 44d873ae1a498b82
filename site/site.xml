<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" name="Spark Maven Plugin">
  <skin>
    <groupId>org.apache.maven.skins</groupId>
    <artifactId>maven-fluido-skin</artifactId>
    <version>2.1.0</version>
  </skin>
  <body>
    <menu name="Tasks">
      <item name="First run" href="index.html"/>
      <item name="Profiles and settings" href="profiles.html"/>
      <item name="Phases, modules and CI" href="phases.html"/>
      <item name="Debugging" href="debugging.html"/>
      <item name="Watch mode" href="watch.html"/>
      <item name="Clusters" href="clusters.html"/>
      <item name="SSH" href="ssh.html"/>
      <item name="EMR" href="emr.html"/>
      <item name="Failures and the live page" href="failures.html"/>
    </menu>
    <menu name="Reference">
      <item name="Goals and parameters" href="plugin-info.html"/>
      <item name="Versions" href="versions.html"/>
      <item name="Speed" href="speed.html"/>
      <item name="Security" href="security.html"/>
      <item name="Architecture" href="architecture.html"/>
      <item name="The debug relay" href="relay.html"/>
    </menu>
  </body>
</site>
