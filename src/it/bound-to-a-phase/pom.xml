<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sparkmaven.it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>bound-to-a-phase</artifactId>

  <build>
    <!-- START SNIPPET: bound -->
    <plugins>
      <plugin>
        <groupId>dev.sparkmaven</groupId>
        <artifactId>spark-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>smoke-test</id>
            <goals>
              <goal>submit</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>3</argument>
              </arguments>
              <timeout>5m</timeout>
            </configuration>
          </execution>
          <execution>
            <id>empty-input</id>
            <phase>none</phase>
            <configuration>
              <arguments>
                <argument>0</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <!-- END SNIPPET: bound -->
  </build>
</project>
