package broken.application;

public interface Port {}
