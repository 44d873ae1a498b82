package dev.sparkmaven.maven;

import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/** The components of Maven that the goals use. */
record Services(
        LifecycleExecutor lifecycle,
        ProjectDependenciesResolver dependencies,
        RepositorySystem repositories,
        ToolchainManager toolchains,
        SettingsDecrypter decrypter) {}
