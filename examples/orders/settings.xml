<?xml version="1.0" encoding="UTF-8"?>
<!-- For mvn -s settings.xml -Pstaging -Dspark.sshServerId=edge spark:submit. Servers usually go into ~/.m2/settings.xml. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <servers>
    <server>
      <id>edge</id>
      <privateKey>${env.EDGE_KEY}</privateKey>
      <passphrase>${env.EDGE_PASSPHRASE}</passphrase>
    </server>
  </servers>
</settings>
