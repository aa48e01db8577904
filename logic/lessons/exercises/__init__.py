"""The cases and the known mistakes of each lesson. Students: these give the answers away."""
