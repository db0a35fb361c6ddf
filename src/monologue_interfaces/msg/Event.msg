# One entry of the monologue. Readers keep kinds that they don't know.

string episode
uint32 sequence                 # counts from 0 in each episode
builtin_interfaces/Time stamp
string kind                     # docs/interfaces.md lists the kinds
string text                     # for people and for the model; may be empty
uint16 payload_version
string payload                  # a JSON object
