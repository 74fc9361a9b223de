// The light runner has no transform of its own.
import "tsx";
