# The question that waits for an answer. An empty id means that there is none.

string id
string text
string[] options                # suggestions; any answer is allowed
