"""moto's server, with two faults of its launch templates mended."""
from moto.ec2.models.launch_templates import LaunchTemplateVersion
from moto.ec2.utils import parse_user_data
from moto.server import main

plain = LaunchTemplateVersion.__init__


def mended(self, *args, **kwargs):
    plain(self, *args, **kwargs)
    # Only a first version's user data is parsed, so a later version cannot be launched.
    if isinstance(self.data.get("UserData"), (str, bytes)):
        self.data["UserData"] = parse_user_data(self.data["UserData"])
    # The template's own tags end up among those for what it launches.
    specifications = self.data.get("TagSpecifications", [])
    specifications[:] = [one for one in specifications if one["ResourceType"] != "launch-template"]


LaunchTemplateVersion.__init__ = mended
main()
