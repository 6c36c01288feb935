package org.greedy.dsl;

/** Sets the language up outside of Eclipse. */
public class GreedyStandaloneSetup extends GreedyStandaloneSetupGenerated {}
