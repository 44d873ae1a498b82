<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>orders</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>4.1.4</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.sparkmaven</groupId>
        <artifactId>spark-maven-plugin</artifactId>
        <version>0.1.0-SNAPSHOT</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>local-cluster</id>
      <properties>
        <spark.master>local-cluster[2,1,1024]</spark.master>
      </properties>
    </profile>

    <profile>
      <id>standalone</id>
      <properties>
        <spark.master>spark://spark.example.com:7077</spark.master>
        <spark.deployMode>cluster</spark.deployMode>
      </properties>
    </profile>

    <profile>
      <id>yarn</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.sparkmaven</groupId>
            <artifactId>spark-maven-plugin</artifactId>
            <configuration>
              <master>yarn</master>
              <deployMode>cluster</deployMode>
              <numExecutors>4</numExecutors>
              <executorMemory>4g</executorMemory>
              <arguments>
                <argument>hdfs:///data/orders</argument>
              </arguments>
              <conf>
                <spark.sql.shuffle.partitions>64</spark.sql.shuffle.partitions>
              </conf>
              <environment>
                <HADOOP_CONF_DIR>/etc/hadoop/conf</HADOOP_CONF_DIR>
              </environment>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>kubernetes</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.sparkmaven</groupId>
            <artifactId>spark-maven-plugin</artifactId>
            <configuration>
              <master>k8s://https://kubernetes.example.com:6443</master>
              <deployMode>cluster</deployMode>
              <conf>
                <spark.kubernetes.namespace>jobs</spark.kubernetes.namespace>
                <spark.kubernetes.container.image>spark:4.1.4</spark.kubernetes.container.image>
                <spark.kubernetes.file.upload.path>s3a://my-bucket/uploads</spark.kubernetes.file.upload.path>
              </conf>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>staging</id>
      <properties>
        <spark.sshHost>hadoop@edge.example.com</spark.sshHost>
        <spark.master>yarn</spark.master>
        <spark.deployMode>cluster</spark.deployMode>
      </properties>
    </profile>

    <profile>
      <id>emr</id>
      <properties>
        <spark.emrCluster>analytics</spark.emrCluster>
        <spark.emrStaging>s3://jobs/staging</spark.emrStaging>
      </properties>
    </profile>
    <!-- The plugin's own build passes its profile on to this one. -->
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</project>
