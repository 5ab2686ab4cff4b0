"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Nodebalancer = exports.NodebalancerTransferList = exports.NodebalancerTransferOutputReference = exports.NodebalancerFirewallsList = exports.NodebalancerFirewallsOutputReference = exports.NodebalancerFirewallsOutboundList = exports.NodebalancerFirewallsOutboundOutputReference = exports.NodebalancerFirewallsInboundList = exports.NodebalancerFirewallsInboundOutputReference = void 0;
exports.nodebalancerFirewallsInboundToTerraform = nodebalancerFirewallsInboundToTerraform;
exports.nodebalancerFirewallsInboundToHclTerraform = nodebalancerFirewallsInboundToHclTerraform;
exports.nodebalancerFirewallsOutboundToTerraform = nodebalancerFirewallsOutboundToTerraform;
exports.nodebalancerFirewallsOutboundToHclTerraform = nodebalancerFirewallsOutboundToHclTerraform;
exports.nodebalancerFirewallsToTerraform = nodebalancerFirewallsToTerraform;
exports.nodebalancerFirewallsToHclTerraform = nodebalancerFirewallsToHclTerraform;
exports.nodebalancerTransferToTerraform = nodebalancerTransferToTerraform;
exports.nodebalancerTransferToHclTerraform = nodebalancerTransferToHclTerraform;
const cdktf = require("cdktf");
function nodebalancerFirewallsInboundToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function nodebalancerFirewallsInboundToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class NodebalancerFirewallsInboundOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get action() {
        return this.getStringAttribute('action');
    }
    get description() {
        return this.getStringAttribute('description');
    }
    get ipv4() {
        return this.getListAttribute('ipv4');
    }
    get ipv6() {
        return this.getListAttribute('ipv6');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    get ports() {
        return this.getStringAttribute('ports');
    }
    get protocol() {
        return this.getStringAttribute('protocol');
    }
}
exports.NodebalancerFirewallsInboundOutputReference = NodebalancerFirewallsInboundOutputReference;
class NodebalancerFirewallsInboundList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new NodebalancerFirewallsInboundOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.NodebalancerFirewallsInboundList = NodebalancerFirewallsInboundList;
function nodebalancerFirewallsOutboundToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function nodebalancerFirewallsOutboundToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class NodebalancerFirewallsOutboundOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get action() {
        return this.getStringAttribute('action');
    }
    get description() {
        return this.getStringAttribute('description');
    }
    get ipv4() {
        return this.getListAttribute('ipv4');
    }
    get ipv6() {
        return this.getListAttribute('ipv6');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    get ports() {
        return this.getStringAttribute('ports');
    }
    get protocol() {
        return this.getStringAttribute('protocol');
    }
}
exports.NodebalancerFirewallsOutboundOutputReference = NodebalancerFirewallsOutboundOutputReference;
class NodebalancerFirewallsOutboundList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new NodebalancerFirewallsOutboundOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.NodebalancerFirewallsOutboundList = NodebalancerFirewallsOutboundList;
function nodebalancerFirewallsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function nodebalancerFirewallsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class NodebalancerFirewallsOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
        this._inbound = new NodebalancerFirewallsInboundList(this, "inbound", false);
        this._outbound = new NodebalancerFirewallsOutboundList(this, "outbound", false);
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get created() {
        return this.getStringAttribute('created');
    }
    get id() {
        return this.getNumberAttribute('id');
    }
    get inbound() {
        return this._inbound;
    }
    get inboundPolicy() {
        return this.getStringAttribute('inbound_policy');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    get outbound() {
        return this._outbound;
    }
    get outboundPolicy() {
        return this.getStringAttribute('outbound_policy');
    }
    get status() {
        return this.getStringAttribute('status');
    }
    get tags() {
        return cdktf.Fn.tolist(this.getListAttribute('tags'));
    }
    get updated() {
        return this.getStringAttribute('updated');
    }
}
exports.NodebalancerFirewallsOutputReference = NodebalancerFirewallsOutputReference;
class NodebalancerFirewallsList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new NodebalancerFirewallsOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.NodebalancerFirewallsList = NodebalancerFirewallsList;
function nodebalancerTransferToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function nodebalancerTransferToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class NodebalancerTransferOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get in() {
        return this.getNumberAttribute('in');
    }
    get out() {
        return this.getNumberAttribute('out');
    }
    get total() {
        return this.getNumberAttribute('total');
    }
}
exports.NodebalancerTransferOutputReference = NodebalancerTransferOutputReference;
class NodebalancerTransferList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new NodebalancerTransferOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.NodebalancerTransferList = NodebalancerTransferList;
class Nodebalancer extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_nodebalancer", importId: importFromId, provider });
    }
    constructor(scope, id, config = {}) {
        super(scope, id, {
            terraformResourceType: 'linode_nodebalancer',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._firewalls = new NodebalancerFirewallsList(this, "firewalls", false);
        this._transfer = new NodebalancerTransferList(this, "transfer", false);
        this._clientConnThrottle = config.clientConnThrottle;
        this._firewallId = config.firewallId;
        this._label = config.label;
        this._region = config.region;
        this._tags = config.tags;
    }
    get clientConnThrottle() {
        return this.getNumberAttribute('client_conn_throttle');
    }
    set clientConnThrottle(value) {
        this._clientConnThrottle = value;
    }
    resetClientConnThrottle() {
        this._clientConnThrottle = undefined;
    }
    get clientConnThrottleInput() {
        return this._clientConnThrottle;
    }
    get created() {
        return this.getStringAttribute('created');
    }
    get firewallId() {
        return this.getNumberAttribute('firewall_id');
    }
    set firewallId(value) {
        this._firewallId = value;
    }
    resetFirewallId() {
        this._firewallId = undefined;
    }
    get firewallIdInput() {
        return this._firewallId;
    }
    get firewalls() {
        return this._firewalls;
    }
    get hostname() {
        return this.getStringAttribute('hostname');
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get ipv4() {
        return this.getStringAttribute('ipv4');
    }
    get ipv6() {
        return this.getStringAttribute('ipv6');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    resetLabel() {
        this._label = undefined;
    }
    get labelInput() {
        return this._label;
    }
    get region() {
        return this.getStringAttribute('region');
    }
    set region(value) {
        this._region = value;
    }
    resetRegion() {
        this._region = undefined;
    }
    get regionInput() {
        return this._region;
    }
    get tags() {
        return cdktf.Fn.tolist(this.getListAttribute('tags'));
    }
    set tags(value) {
        this._tags = value;
    }
    resetTags() {
        this._tags = undefined;
    }
    get tagsInput() {
        return this._tags;
    }
    get transfer() {
        return this._transfer;
    }
    get updated() {
        return this.getStringAttribute('updated');
    }
    synthesizeAttributes() {
        return {
            client_conn_throttle: cdktf.numberToTerraform(this._clientConnThrottle),
            firewall_id: cdktf.numberToTerraform(this._firewallId),
            label: cdktf.stringToTerraform(this._label),
            region: cdktf.stringToTerraform(this._region),
            tags: cdktf.listMapper(cdktf.stringToTerraform, false)(this._tags),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            client_conn_throttle: {
                value: cdktf.numberToHclTerraform(this._clientConnThrottle),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            firewall_id: {
                value: cdktf.numberToHclTerraform(this._firewallId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            region: {
                value: cdktf.stringToHclTerraform(this._region),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            tags: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._tags),
                isBlock: false,
                type: "set",
                storageClassType: "stringList",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.Nodebalancer = Nodebalancer;
Nodebalancer.tfResourceType = "linode_nodebalancer";
